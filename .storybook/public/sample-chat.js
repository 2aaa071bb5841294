// A sample: it stands in for a chat provider's script, which would draw its widget here.
console.info('The sample chat script has loaded.');
