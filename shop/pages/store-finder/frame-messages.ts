const tellParent = (type: string) => window.parent.postMessage({ type }, location.origin);

export const closeFinder = () => tellParent('cortado:close');

/** Has the product page fetch its store availability again. */
export const reportStoreChange = () => tellParent('cortado:favourite-store-change');
