/** What JupyterLab knows of a widget's notebook and kernel, and does not tell the widget. */

/**
 * @param {any} model
 * @param {() => void} onClose JupyterLab drops its line to the kernel before it removes a closed
 *   notebook's views. This is the last moment at which a message gets through.
 * @param {() => void} onKernelLost For one that is shut down or changed. A restart is told anyway.
 * @param {() => void} onReconnect It does not send again what a dead connection swallowed.
 * @returns {() => void} A function that undoes this.
 */
export function watchNotebook(model, onClose, onKernelLost, onReconnect) {
  /** @type {(sender: unknown, change: Record<string, { id: string } | null>) => void} */
  const onChange = (_, { oldValue, newValue }) => {
    if (oldValue && oldValue.id !== newValue?.id) onKernelLost();
  };
  /** @type {(sender: unknown, status: string) => void} */
  const onStatus = (_, status) => {
    if (status === "connected") onReconnect();
  };
  try {
    const { disposed, kernelChanged, connectionStatusChanged } =
      model.widget_manager.context.sessionContext;
    disposed.connect(onClose);
    kernelChanged.connect(onChange);
    connectionStatusChanged.connect(onStatus);
    return () => {
      connectionStatusChanged.disconnect(onStatus);
      disposed.disconnect(onClose);
      kernelChanged.disconnect(onChange);
    };
  } catch {
    return () => {}; // another host
  }
}
