/** A file's text, which the build and the tests put in place of the import. */
declare module '*?raw' {
  const text: string;
  export default text;
}
