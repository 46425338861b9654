export default import.meta.glob<string>("../../../../src/gunbai/**/words/*.ja.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
