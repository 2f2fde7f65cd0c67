import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { userOrSignIn } from "@/app/_server/session";
import { Form, Submit } from "@/app/_ui/form";
import { PageHeading } from "@/app/_ui/page-heading";
import { Panel } from "@/app/_ui/panel";
import { profilePath } from "@/app/players/player-link";
import { changePasswordAction, signOutAction } from "./actions";
import { PasswordField } from "./credential-fields";
import { NoticePanels } from "./notice-panels";

export const metadata: Metadata = { title: "Your account" };

function GuestPanel(): ReactNode {
  return (
    <Panel
      title="You are playing as a guest"
      lead="Only this browser knows you. With an account you keep all your matches, and can reach them from anywhere."
    >
      <div className="flex flex-wrap gap-2">
        <Link href="/register" className="btn btn-brass">
          Create an account
        </Link>
        <Link href="/sign-in" className="btn">
          Sign in
        </Link>
      </div>
    </Panel>
  );
}

function PasswordPanel({ username }: { username: string }): ReactNode {
  return (
    <Panel title="Password" lead="Changing it signs you out everywhere else, and ends your API tokens.">
      <Form action={changePasswordAction} done="Your password is changed." resets>
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly name="username" autoComplete="username" value={username} />
        <PasswordField name="currentPassword" label="Current password" />
        <PasswordField name="newPassword" label="New password" isNew />
        <Submit className="btn justify-self-start">Change password</Submit>
      </Form>
    </Panel>
  );
}

export default async function AccountPage(): Promise<ReactNode> {
  const user = await userOrSignIn("/account");
  const member = user.kind === "member";
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading
        eyebrow="Your account"
        title={user.name}
        actions={
          member && (
            <Link href={profilePath(user.name)} className="btn">
              Your profile
            </Link>
          )
        }
      />
      <div className="grid gap-4">
        {!member && <GuestPanel />}
        <NoticePanels user={user} />
        {member && <PasswordPanel username={user.name} />}
        <Panel
          title="Sign out"
          lead={!member && "A guest cannot sign in again, so your matches would be out of reach."}
        >
          <Form action={signOutAction}>
            <Submit className="btn justify-self-start">Sign out</Submit>
          </Form>
        </Panel>
      </div>
    </div>
  );
}
