/** What JupyterLab knows of a widget's notebook and kernel, and does not tell the widget. */

/**
 * @param {any} model
 * @param {() => void} onClose JupyterLab drops its line to the kernel before it removes a closed
 *   notebook's views. This is the last moment at which a message gets through.
 * @param {() => void} onKernelLost For one that is shut down or changed. A restart is told anyway.
 * @returns {() => void} A function that undoes this.
 */
export function watchNotebook(model, onClose, onKernelLost) {
  /** @type {(sender: unknown, change: Record<string, { id: string } | null>) => void} */
  const onChange = (_, { oldValue, newValue }) => {
    if (oldValue && oldValue.id !== newValue?.id) onKernelLost();
  };
  try {
    const { disposed, kernelChanged } = model.widget_manager.context.sessionContext;
    disposed.connect(onClose);
    kernelChanged.connect(onChange);
    return () => {
      disposed.disconnect(onClose);
      kernelChanged.disconnect(onChange);
    };
  } catch {
    return () => {}; // another host
  }
}
