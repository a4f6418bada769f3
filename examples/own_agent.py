"""Hand an account to your own agent: it may read and write a reply, but only you can let it out."""

import mailkit

account = mailkit.demo()  # for your own mail: mailkit.account("work"), with allow = ["send"]


def agent(mail: mailkit.Account) -> mailkit.Preview:
    """Your model's tools would make these calls."""
    question = mail.unanswered()[0].message
    try:
        question.trash()
    except mailkit.PermissionDenied as refusal:
        print(f"The agent is told: {refusal}\n")
    return question.reply("Thank you. I will answer tomorrow.").prepare()


preview = agent(account.restrict(allow=["send"], disabled_tools=["get_attachment"], assistant="my agent"))
print(preview)
if input("\nSend it? [y/N] ").strip().lower() == "y":
    account.approve(preview)  # the agent's view cannot do this
    print("Sent as", preview.send().id)
else:
    account.reject(preview)
