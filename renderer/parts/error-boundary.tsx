import { Component, type ReactNode } from 'react';
import { Failed } from './placeholder.tsx';

interface State {
  failure: { error: unknown } | null;
}

/** Keeps a fault in one screen from blanking the window. React offers this only to classes. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { failure: null };

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override render(): ReactNode {
    if (!this.state.failure) return this.props.children;
    return (
      <Failed
        title="This screen could not be shown"
        error={this.state.failure.error}
        onRetry={() => this.setState({ failure: null })}
      />
    );
  }
}
