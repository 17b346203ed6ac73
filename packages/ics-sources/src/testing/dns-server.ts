import { createSocket } from "node:dgram";
import { onTestFinished } from "vitest";

export interface ServiceRecords {
  srv?: { target: string; port: number; priority?: number; weight?: number }[];
  txt?: string;
  /** Answers with a server failure. */
  fails?: boolean;
}

const [TXT, SRV] = [16, 33];
const words = (...numbers: number[]) => Buffer.from(numbers.flatMap((number) => [number >> 8, number & 255]));
const counted = (text: string) => Buffer.from([text.length, ...Buffer.from(text)]);
const encodedName = (name: string) => Buffer.concat([...name.split(".").filter(Boolean), ""].map(counted));

/** A DNS server on loopback that knows the CalDAV records of these domains. Resolves to its `ADDRESS:PORT`. */
export async function startDnsServer(domains: Record<string, ServiceRecords>): Promise<string> {
  const socket = createSocket("udp4", (query, client) => {
    const nameEnd = query.indexOf(0, 12) + 1;
    const asked = query.toString("latin1", 12, nameEnd).toLowerCase();
    const type = query.readUInt16BE(nameEnd);
    const [, records] =
      Object.entries(domains).find(([domain]) => encodedName(`_caldavs._tcp.${domain}`).toString() === asked) ?? [];
    const services = (records?.srv ?? []).map(({ priority = 0, weight = 0, port, target }) =>
      Buffer.concat([words(priority, weight, port), encodedName(target)]),
    );
    const answers = type === SRV ? services : type === TXT && records?.txt ? [counted(records.txt)] : [];
    const status = records ? (records.fails ? 2 : 0) : 3;
    const reply = [
      words(query.readUInt16BE(0), 0x8180 | status, 1, answers.length, 0, 0),
      query.subarray(12, nameEnd + 4),
      ...answers.flatMap((data) => [words(0xc00c, type, 1, 0, 0, data.length), data]),
    ];
    socket.send(Buffer.concat(reply), client.port, client.address);
  });
  await new Promise<void>((resolve) => socket.bind(0, "127.0.0.1", resolve));
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}
