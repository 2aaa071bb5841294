// Loaded into the shop's process, to answer the benchmark's question about its memory.
process.on('message', () => {
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();

  process.send({ heap: heapUsed, resident: rss, peak: process.resourceUsage().maxRSS * 1024 });
});

// However the benchmark ends, the shop ends with it.
process.on('disconnect', () => process.exit());
