import { createTransport } from "nodemailer";
import { log } from "@/lib/log";
import { settings } from "@/lib/settings";
import { publicLink } from "./setup";

const PATIENCE_MS = 30_000;

export interface Letter {
  to: string;
  subject: string;
  /** Sent as plain text, so that nothing in a name can be markup. */
  paragraphs: string[];
  /** Where a mail program posts to unsubscribe in one click. */
  unsubscribeUrl?: string;
}

/** The server will never take mail for this address, as against being down or wrongly set up. */
function isRecipientRefused(error: unknown): boolean {
  const { command, responseCode } = Object(error) as { command?: string; responseCode?: number };
  return command === "RCPT TO" && Number(responseCode) >= 500;
}

/** Throws when another try might succeed. Only the outbox calls this: no request waits for a mail server. */
export async function sendLetter({ to, subject, paragraphs, unsubscribeUrl }: Letter): Promise<void> {
  const { SMTP_URL, MAIL_FROM } = settings();
  const url = new URL(SMTP_URL ?? "");
  // Given an address, nodemailer takes its options from that alone.
  for (const timeout of ["dnsTimeout", "connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    if (!url.searchParams.has(timeout)) url.searchParams.set(timeout, `${PATIENCE_MS}`);
  }
  const transport = createTransport(url.href);
  try {
    await transport.sendMail({
      from: { name: "Duelling Club", address: MAIL_FROM ?? `no-reply@${new URL(publicLink("/")).hostname}` },
      to: { name: "", address: to },
      subject,
      text: `${paragraphs.join("\n\n")}\n`,
      headers: {
        "Auto-Submitted": "auto-generated",
        ...(unsubscribeUrl && {
          // Prepared, so that it is not folded: some mail programs cannot read it then.
          "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }),
      },
    });
  } catch (error) {
    if (!isRecipientRefused(error)) throw error;
    log.warn({ error }, "The mail server refused an address");
  } finally {
    transport.close();
  }
}
