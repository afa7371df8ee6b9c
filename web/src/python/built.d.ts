// Data that the build computes with Python and writes as modules: see tools/site/modules.py.
declare module "built:*" {
  const data: unknown;
  export default data;
}
