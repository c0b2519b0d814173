package ghostlight.queries;

import ghostlight.model.Period;
import ghostlight.model.Span;
import ghostlight.queries.SlotValues.Found;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value that a clause gives a slot, whether or not the slot knows it. {@code span} is its place in the clause. */
record GivenValue(String value, Span span, boolean known) {
    private static final String MARKS = " ,\t\"'`*“”‘’";
    private static final Pattern DIGITS = Pattern.compile("\\d[\\d.,:]*+");
    /** What leads from "my job is" to an employer: "with", "QA engineer at". */
    private static final Pattern TO_EMPLOYER = Pattern.compile("with |\\p{Lu}\\p{L}*+(?: \\p{L}++){0,2}? at ");

    /**
     * It follows the slot's name, or one of its values, with nothing between but words that assign: "is now", "to", "改为".
     *
     * @param implied the clause answers a question about the slot, so it need not name it: "it is 9090"
     */
    static Optional<GivenValue> in(String clause, SlotWords slot, SlotValues values, boolean implied) {
        List<Found> known = values.in(clause);
        Question words = Question.of(clause);
        List<Span> anchors = new ArrayList<>(known.stream()
                .filter(found -> found.labelled() || Wording.CHANGE.occursIn(clause))
                .map(Found::span)
                .toList());
        words.signs().stream()
                .filter(sign -> slot.names(sign.key()) && sign.strength() != Sign.Strength.HINT)
                .forEach(sign -> anchors.add(sign.span()));
        if (implied) {
            anchors.add(new Span(0, 0));
        }
        return anchors.stream()
                .map(Span::end)
                .sorted()
                .distinct()
                .flatMap(from -> after(from, clause, slot, known).stream())
                .findFirst();
    }

    private static Optional<GivenValue> after(int from, String clause, SlotWords slot, List<Found> known) {
        Optional<String> like =
                slot.slot().current().filter(period -> !period.ended()).map(Period::value);
        int start = skipMarks(clause, from);
        boolean assigned = from == 0 || Wording.LINK.ends(clause.substring(0, from));
        boolean ofAJob = slot.names("#employer") && Wording.JOB.ends(clause.substring(0, from));
        while (start < clause.length() && like.isPresent()) {
            int at = start;
            Optional<Found> listed =
                    known.stream().filter(found -> found.span().start() == at).findFirst();
            if (listed.isPresent()) {
                return listed.filter(found -> !found.labelled())
                        .map(found -> new GivenValue(found.value(), found.span(), true));
            }
            String rest = clause.substring(start);
            boolean mayBeATitle = ofAJob && !Wording.EMPLOYED_BY.ends(clause.substring(0, start));
            Optional<Span> link = linkAtStartOf(rest, mayBeATitle);
            if (link.isEmpty()) {
                ValueShape shape = ValueShape.of(like.get());
                // Only a number follows its name directly, as in "port 9090".
                boolean follows = assigned || shape == ValueShape.NUMBER;
                Optional<String> fresh = follows && !mayBeATitle ? shape.prefixOf(rest) : Optional.empty();
                return fresh.map(value ->
                        new GivenValue(spelledLike(like.get(), value), new Span(at, at + value.length()), false));
            }
            assigned = true;
            start = skipMarks(clause, start + link.get().end());
        }
        return Optional.empty();
    }

    private static Optional<Span> linkAtStartOf(String rest, boolean mayBeATitle) {
        Matcher toEmployer = TO_EMPLOYER.matcher(rest);
        return mayBeATitle && toEmployer.lookingAt()
                ? Optional.of(new Span(0, toEmployer.end()))
                : Wording.LINK.in(rest).stream().findFirst().filter(span -> span.start() == 0);
    }

    /** A bare number takes the unit of the value that it replaces. */
    private static String spelledLike(String old, String value) {
        Matcher number = DIGITS.matcher(old);
        Matcher given = DIGITS.matcher(value);
        if (ValueShape.of(old) != ValueShape.NUMBER
                || !number.find()
                || !given.find()
                || given.end() < value.length()
                || old.contains("-")) {
            return value;
        }
        return (given.start() == 0 ? old.substring(0, number.start()) : "") + value + old.substring(number.end());
    }

    private static int skipMarks(String text, int from) {
        int start = from;
        while (start < text.length() && MARKS.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        return start;
    }
}
