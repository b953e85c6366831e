const [count, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const turns = Math.floor(Math.max(...numbers) / Math.min(...numbers)) - count;
console.log(turns % 2 === 1 ? "Alice" : "Bob");
