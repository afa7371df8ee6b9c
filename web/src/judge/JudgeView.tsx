export function JudgeView() {
  return <h1>Does it follow?</h1>;
}
