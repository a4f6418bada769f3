"""What the sample mail says. Everyone and everything in it is invented."""

from mailkit.values import Address

OWNER = Address("Robin Hale", "robin@example.org")
ANA = Address("Ana Ribeiro", "ana@studio.example")
PEOPLE = (
    ANA,
    Address("Jörgen Bäckström", "jorgen@nordtryck.example"),
    Address("Priya Nair", "priya@studio.example"),
    Address("Tomás Vidal", "tomas@vidal.example"),
    Address("森川 葵", "aoi@morikawa.example"),
    Address("Noor Haddad", "noor@harbourmuseum.example"),
    Address("Ida Lindqvist", "ida@example.net"),
)
PROJECTS = (
    *("museum catalogue", "spring menu", "ferry timetable", "library signage", "annual report", "festival poster"),
    *("bakery website", "seed packets", "trail map", "concert programme", "school atlas"),
)
# A subject, then turns that alternate between the other person and the owner.
CONVERSATIONS = (
    (
        "Proofs for the {project}",
        "The proofs for the {project} came back this morning. The blue looks darker than on screen. "
        "Could you check page {number}?",
        "I compared it with the swatch and you are right. I will lighten it and send new files by {day}.",
        "Perfect, thank you. I have told the printer to wait.",
    ),
    (
        "Budget for the {project}",
        "We are about {number} hours over the estimate for the {project}. "
        "Shall we tell the client now or at the review?",
        "Now, I think. I will call them on {day} and explain the extra round of changes.",
        "Agreed. Let me know how they take it.",
        "They were fine with it, and asked for a revised quote.",
    ),
    (
        "Photos for the {project}",
        "I have picked {number} photos for the {project}. Two still need the photographer's permission. "
        "Do you have her address?",
        "Yes, I wrote to her just now. She usually answers by {day}.",
    ),
    (
        "Delivery date: {project}",
        "Can we still deliver the {project} on {day}? The binder needs {number} working days.",
        "Only if the text is final tomorrow. Can you confirm that with the editor?",
    ),
    (
        "Feedback on the {project}",
        "The client loved the second direction for the {project}. They would like the headings a little larger. "
        "Is {day} realistic?",
        "Good news! {day} is fine. I will try {number} point and show both versions.",
        "Thanks. Both versions would help.",
    ),
    (
        "Lunch on {day}?",
        "Now that the {project} is out of the door, lunch on {day}? The new place by the harbour has opened.",
    ),
)
LATEST = (
    (
        ANA,
        "Review on Thursday?",
        "Could we move the design review to Thursday at 14:00? The client is away until then.\n\n"
        "Does that work for you?",
    ),
    (
        PEOPLE[1],
        "Papierauswahl für den Katalog",
        "Wir haben zwei Papiere zur Auswahl: 135 g matt oder 150 g seidenmatt.\n\nWelches möchtest du für den Katalog?",
    ),
    (
        PEOPLE[4],
        "来週の打ち合わせについて",
        "来週の打ち合わせは火曜日の午前中でいかがでしょうか。\n\n資料は前日までにお送りします。",
    ),
)
# Sender, days between issues, and headlines with their teasers.
NEWSLETTERS = (
    (
        Address("Type Weekly", "news@typeweekly.example"),
        4,
        (
            ("Why small caps still matter", "A short history, and five faces that draw them well."),
            ("Setting tables that people can read", "Align the figures, drop the rules, and trust white space."),
            ("A visit to the last foundry in town", "Lead, patience and a hundred years of matrices."),
            ("Variable fonts in print", "What works in today's presses, and what does not."),
        ),
    ),
    (
        Address("Green Plot", "hello@greenplot.example"),
        7,
        (
            ("Seed swap on Saturday", "Bring labelled envelopes to the shed at ten."),
            ("What to sow this month", "Broad beans, garlic and a row of winter lettuce."),
            ("The water will be off on Monday", "Fill your barrels over the weekend."),
        ),
    ),
    (
        Address("Plank Shop", "offers@plankshop.example"),
        3,
        (
            ("20% off oak shelves", "Until Sunday, in the shop and online."),
            ("New: wall desks", "They fold flat when the day is done."),
            ("Last chance: free delivery", "On every order above 40 euros."),
        ),
    ),
)
ROBOT = Address("Backup Service", "no-reply@backup.example")
BILLING = Address("Northlight Hosting", "billing@northlight.example")
