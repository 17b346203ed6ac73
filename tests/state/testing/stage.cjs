// Preloaded into ics, to give it the time and the addresses at which the fixtures were written. A saved copy is named
// and encrypted by its address, so the address cannot change. Its port need not be free: each connection goes to the
// port that the test's own server got, and one that the test does not know is not made.
const { Socket } = require("node:net");

const { nowMs, ports } = JSON.parse(process.env.STAGE);

Date.now = () => nowMs;

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  // `net.connect` passes its arguments on in one array.
  const [options, listener] = Array.isArray(args[0]) ? args[0] : args;
  const port = options.host === "127.0.0.1" && ports[options.port];
  if (!port) throw new Error(`The test has no server for ${options.host}:${options.port}.`);
  return connect.call(this, { ...options, port }, listener ?? undefined);
};
