export const part = (within, name) => within.locator(`[data-part="${name}"]`);
export const button = (within, name) => within.getByRole('button', { name, exact: true });
