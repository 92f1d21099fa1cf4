// Jest's Node environment, with an ordinary global object. Jest's own passes every read of a global, such as
// Math or Infinity, through a proxy, which makes geometry several times slower than it is outside the tests.
const vm = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");

module.exports = class extends TestEnvironment {
  constructor(config, context) {
    // Jest has no option for this, and makes its context in the constructor.
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(config, context);
    } finally {
      vm.createContext = createContext;
    }
  }
};
