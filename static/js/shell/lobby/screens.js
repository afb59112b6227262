export function showScreen() {
  return { refresh() {} };
}
