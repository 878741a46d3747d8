import { replaceEqualDeep } from "@tanstack/react-query";
import { useState } from "react";

/** Returns a value in which each part that equals the last render's is that very object, so that it need not render. */
export function useUnchanged<Value>(value: Value): Value {
  const [last, setLast] = useState({ given: value, kept: value });
  if (last.given === value) return last.kept;
  const kept = replaceEqualDeep(last.kept, value);
  setLast({ given: value, kept });
  return kept;
}
