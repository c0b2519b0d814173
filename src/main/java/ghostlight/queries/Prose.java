package ghostlight.queries;

import ghostlight.language.Clauses;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Cuts a message into sentences or clauses, line by line. */
final class Prose {
    private static final String FENCE = "```";

    private Prose() {}

    static List<Span> sentences(String text) {
        return cut(text, Clauses::sentences, true);
    }

    /** Those in code blocks included. */
    static List<Span> clauses(String text) {
        return cut(text, Clauses::of, false);
    }

    static List<Span> clausesOutsideCode(String text) {
        return cut(text, Clauses::of, true);
    }

    static boolean endsInQuestionMark(String text, Span sentence) {
        return "?？".indexOf(Scripts.at(text, sentence.end())) >= 0
                || sentence.of(text).endsWith("?");
    }

    private static List<Span> cut(String text, Function<String, List<Span>> cutter, boolean skipCode) {
        List<Span> parts = new ArrayList<>();
        boolean inCode = false;
        int offset = 0;
        for (String line : text.split("\n", -1)) {
            if (line.strip().startsWith(FENCE)) {
                inCode = !inCode;
            } else if (!(inCode && skipCode)) {
                for (Span part : cutter.apply(line)) {
                    parts.add(new Span(offset + part.start(), offset + part.end()));
                }
            }
            offset += line.length() + 1;
        }
        return parts;
    }
}
