// A sample: it stands in for a chat provider's script, which would draw its widget here.
