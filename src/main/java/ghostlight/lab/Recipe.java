package ghostlight.lab;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/**
 * All that decides the prompts of a test.
 *
 * @param samples answers for each condition; it is rounded up, so that every option comes to every position
 * @param lines the length of a stale-binding prompt
 * @param operations the length of an operation log
 * @param language of the prompts: {@code en} or {@code zh}
 */
public record Recipe(List<Suite> suites, int samples, long seed, int lines, int operations, String language) {
    public static final int SAMPLES = 30;
    public static final int LINES = 80;
    public static final int OPERATIONS = 128;

    public Recipe {
        suites = suites.stream().distinct().sorted().toList();
        if (suites.isEmpty()) {
            throw new GhostlightException(Message.of("lab.noSuite"));
        }
        if (!List.of("en", "zh").contains(language)) {
            throw new GhostlightException(Message.of("lab.badLanguage", language));
        }
        require("--samples", samples, 1, 300);
        require("--lines", lines, 14, 160);
        require("--operations", operations, 4, 2048);
        samples += Math.floorMod(-samples, TrustCase.OPTIONS);
    }

    /** The language of the prompts for a person who reads that one. */
    public static String languageFor(Locale locale) {
        return locale.getLanguage().equals("zh") ? "zh" : "en";
    }

    /** How many prompts it makes. */
    public int requests() {
        return samples * suites.stream().mapToInt(Recipe::conditionsOf).sum();
    }

    private static int conditionsOf(Suite suite) {
        return switch (suite) {
            case BINDING ->
                EnumSet.range(Condition.CONTROL, Condition.LOG_SNAPSHOT).size();
            case TRUST ->
                EnumSet.range(Condition.NO_MEMORY, Condition.NOTE_LAST).size();
            case GHOST ->
                EnumSet.range(Condition.CURRENT_PLAIN, Condition.TRANSITION_ROLES)
                        .size();
        };
    }

    private static void require(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new GhostlightException(Message.of("lab.outOfRange", name, value, least, most));
        }
    }
}
