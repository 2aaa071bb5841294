export const general = {
  button: { loading: 'Loading' },
};
