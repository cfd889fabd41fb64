import { expect, test } from "vitest";
import { isPrivateAddress } from "./reach";

const isPrivate = (host) => isPrivateAddress(`http://${host}:8000/`);

test("an address of this computer or its network is private, and no other", () => {
  const near = ["localhost", "127.0.0.1", "[::1]", "10.1.2.3", "172.31.0.9", "192.168.1.5"];
  const alsoNear = ["100.64.0.1", "[fd12:3456::1]", "school-pc", "polyana.local"];
  const far = [
    "school.example.org",
    "10.example.org",
    "172.32.0.1",
    "203.0.113.7",
    "[2001:db8::1]",
  ];
  expect([...near, ...alsoNear, ...far].filter(isPrivate)).toEqual([...near, ...alsoNear]);
});
