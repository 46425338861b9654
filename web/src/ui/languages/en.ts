export default import.meta.glob<string>("../../../../src/gunbai/**/words/*.en.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
