// osascript calls `run` and prints its result. JavaScriptCore does neither.
{
  const reply = run([]);
  saveState();
  print(reply);
}
