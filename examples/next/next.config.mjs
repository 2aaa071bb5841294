export default {
  // Rich text is sanitised with jsdom on the server, and jsdom cannot be bundled.
  serverExternalPackages: ['jsdom'],
};
