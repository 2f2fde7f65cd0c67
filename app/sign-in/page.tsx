import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentUser } from "@/app/_server/session";
import { DoorLink } from "@/app/_shell/nav";
import { safeReturnTo } from "@/app/_shell/return-to";
import { Form, Submit } from "@/app/_ui/form";
import { signInAction } from "@/app/account/actions";
import { PasswordField, UsernameField } from "@/app/account/credential-fields";
import { DoorCard } from "@/app/account/door-card";
import { isMailSetUp } from "@/lib/mail/setup";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps<"/sign-in">): Promise<ReactNode> {
  const next = safeReturnTo((await searchParams).next);
  const user = await currentUser();
  if (user?.kind === "member") redirect(next);

  return (
    <DoorCard
      title="Welcome back"
      lead={
        user
          ? "The matches that you played as a guest will come with you."
          : "Your matches are as you left them."
      }
      footer={
        <>
          New here?{" "}
          <DoorLink to="/register" className="link">
            Create an account
          </DoorLink>
        </>
      }
    >
      <Form action={signInAction}>
        <input type="hidden" name="next" value={next} />
        <UsernameField />
        <PasswordField name="password" label="Password" />
        <Submit>Sign in</Submit>
        {isMailSetUp() && (
          <Link href="/reset-password" className="link justify-self-center">
            Forgot your password?
          </Link>
        )}
      </Form>
    </DoorCard>
  );
}
