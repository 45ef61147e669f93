/** What surrounds every page, and the home page. */
export const SITE = {
  site: {
    name: "RepLab",
    title: "RepLab: Unreal replication, bit by bit",
    pageTitle: "{page} · RepLab",
    notFound: "There is no such page.",
    lessons: "Lessons",
    previous: "← Previous",
    next: "Next →",
    capped: "Showing the first {shown} of {total}.",
  },
  home: {
    heading: "Unreal replication, bit by bit",
    introduction:
      "Edit Unreal C++ and watch the bits it puts on the wire, and what each machine ends up believing. Everything runs in your browser, and your code never leaves it.",
    ownCode: "Your own code",
    unreadable: "Lessons that could not be read",
    disclaimer: "RepLab is not affiliated with Epic Games. Unreal and Unreal Engine are trademarks of Epic Games, Inc.",
  },
} as const;
