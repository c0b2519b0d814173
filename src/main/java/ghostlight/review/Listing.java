package ghostlight.review;

import ghostlight.language.Masking;
import ghostlight.language.Secrets;
import ghostlight.model.Dated;
import ghostlight.model.Excerpts;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes memories as a reader sees them: numbered, dated and masked. No memory's text ever starts a line. */
final class Listing {
    private static final String SUBJECTS = "PART 1: THE MEMORIES TO JUDGE\n";
    private static final String EVIDENCE =
            "\nPART 2: EVIDENCE ONLY, OLDEST FIRST (a selection; dated notes were true on their day)\n";
    static final int FRAME_BYTES = SUBJECTS.length() + EVIDENCE.length();

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final int LONGEST_TRAIL = 120;
    private static final int DEEPEST = 6;

    private final Numbers numbers;
    private final int longest;
    private final Map<String, String> lines = new HashMap<>();

    Listing(Numbers numbers, Budget budget) {
        this.numbers = numbers;
        this.longest = budget.room() / 2;
    }

    String of(List<Section> subjects, List<Section> evidence) {
        return (SUBJECTS + part(subjects) + (evidence.isEmpty() ? "" : EVIDENCE + part(evidence))).stripTrailing();
    }

    /** Such a memory is shown in part and has no number, because a reader could not give its whole new wording. */
    boolean tooLong(Memory memory) {
        return memory.text().length() * 3L > longest && Budget.bytesOf(whole(memory)) > longest;
    }

    int bytesOf(Memory memory) {
        return Budget.bytesOf(line(memory));
    }

    int bytesOf(List<Memory> section) {
        return Budget.bytesOf(opening(section.get(0)) + body(section, ""));
    }

    static int bytesOfName(String file) {
        return Budget.bytesOf(name(file));
    }

    /** What stands before a memory's text to show its form. */
    static String markOf(Memory memory) {
        List<String> trail = memory.context().trail();
        return switch (memory.form()) {
            case HEADING -> "#".repeat(Math.min(DEEPEST, trail.size() + 1)) + " ";
            case ITEM, INDEX_LINE -> "- ";
            case FIELD -> trail.isEmpty() ? "" : trail.get(trail.size() - 1) + ": ";
            default -> "";
        };
    }

    private String part(List<Section> sections) {
        StringBuilder text = new StringBuilder();
        Section previous = null;
        for (Section section : sections) {
            String date = "";
            if (previous == null || !previous.file().equals(section.file())) {
                text.append(name(section.file())).append(opening(section.first()));
            } else {
                date = dateOf(previous.memories().get(previous.memories().size() - 1));
                text.append(previous.position() + 1 == section.position() ? "" : opening(section.first()));
            }
            text.append(body(section.memories(), date));
            previous = section;
        }
        return text.toString();
    }

    private String body(List<Memory> memories, String dateBefore) {
        StringBuilder text = new StringBuilder();
        Map<String, Integer> depthOfItem = new HashMap<>();
        String date = dateBefore;
        for (Memory memory : memories) {
            if (!dateOf(memory).equals(date) && !(date.isEmpty() && memory.time() == null)) {
                text.append("@ ").append(dateOf(memory)).append('\n');
            }
            date = dateOf(memory);
            int depth = depthOfItem.getOrDefault(memory.context().parent(), -1) + 1;
            if (memory.form() == Form.ITEM) {
                depthOfItem.put(memory.id(), Math.min(DEEPEST, depth));
            }
            String line = line(memory);
            int bar = line.indexOf('|') + 1;
            text.append(line, 0, bar).append("  ".repeat(depth)).append(line, bar, line.length());
        }
        return text.toString();
    }

    private String line(Memory memory) {
        return lines.computeIfAbsent(
                memory.id(),
                unused -> tooLong(memory)
                        ? "(too long, cut)|" + Excerpts.shorten(flat(Masking.of(memory)), longest / 5) + "\n"
                        : whole(memory));
    }

    private String whole(Memory memory) {
        String condition = memory.declared().condition() == null
                ? ""
                : "\n(holds only when: " + memory.declared().condition() + ")";
        String text = Secrets.mask(markOf(memory)) + Masking.of(memory) + Secrets.mask(condition);
        return numbers.of(memory) + "|" + LINE_BREAK.matcher(text).replaceAll("\n      |") + "\n";
    }

    private static String name(String file) {
        return "\n=== FILE " + flat(file) + "\n";
    }

    private static String opening(Memory memory) {
        String trail = Excerpts.shorten(flat(String.join(" > ", memory.context().trail())), LONGEST_TRAIL);
        return trail.isEmpty() || memory.form() == Form.FIELD ? "" : "(under: " + trail + ")\n";
    }

    private static String dateOf(Memory memory) {
        Dated time = memory.time();
        if (time == null) {
            return "undated";
        }
        if (time.basis() == Dated.Basis.GIT) {
            return "committed " + time.date();
        }
        return time.instant().toString().replace("T00:00:00Z", "");
    }

    private static String flat(String text) {
        return LINE_BREAK.matcher(Secrets.mask(text)).replaceAll(" ");
    }
}
