package ghostlight.drawing;

import ghostlight.model.Relation;
import ghostlight.model.Slot;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Histories with any mix of dates, ties, branches and long words. */
public final class RandomStories {
    private static final List<String> VALUES =
            List.of("7", "teal", "每周三下午在二楼会议室开例会", "a value that runs on for far longer than any bar or card is wide");

    private RandomStories() {}

    public static Slot of(long seed) {
        Random random = new Random(seed);
        int count = 1 + random.nextInt(14);
        List<String> times = new ArrayList<>();
        Instant time = Stories.NOW.minus(Duration.ofDays(random.nextInt(900)));
        for (int i = 0; i < count; i++) {
            time = time.plusSeconds(List.of(0, 2, 4000, 3_000_000).get(random.nextInt(4)));
            times.add(random.nextInt(4) == 0 ? null : time.toString());
        }
        Stories story = Stories.of("slot " + seed);
        int[] successors = new int[count];
        for (int i = 0; i < count; i++) {
            String value = VALUES.get(random.nextInt(VALUES.size())) + i;
            boolean holds = i == count - 1 || random.nextInt(6) == 0;
            successors[i] = holds ? -1 : random.nextInt(3) > 0 ? i + 1 : i + 1 + random.nextInt(count - i - 1);
            if (holds) {
                story.current(value, times.get(i));
            } else if (random.nextBoolean()) {
                story.ghost(value, times.get(i), times.get(successors[i]));
            } else {
                story.past(value, times.get(i), times.get(successors[i]));
            }
        }
        for (int i = 0; i + 1 < count; i++) {
            int later = i + 1 + random.nextInt(count - i - 1);
            if (successors[i] >= 0) {
                story.link(i, successors[i], Relation.SUPERSEDES);
            }
            if (successors[i] < 0 || random.nextInt(4) == 0) {
                story.link(
                        i,
                        later,
                        successors[i] >= 0 && random.nextBoolean() ? Relation.SUPERSEDES : Relation.CONFLICTS);
            }
        }
        return story.slot();
    }
}
