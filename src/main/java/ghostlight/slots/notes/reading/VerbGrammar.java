package ghostlight.slots.notes.reading;

import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import ghostlight.slots.notes.reading.Statement.Mode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a clause around its verb: "X is Y", "changed X from A to B", "B replaced A", "X 不再使用 Y". */
final class VerbGrammar {
    private static final Pattern TO = Pattern.compile("\\s(?:to|into|→|->)\\s");
    private static final Pattern FROM = Pattern.compile("\\bfrom\\s(?!now|today|here)|[从由](?!今|现在|此)");
    private static final Pattern WITH = Pattern.compile("\\s(?:with|by|for)\\s");
    private static final Pattern FORMER_AFTER = Pattern.compile(
            "(?:\\(|,\\s|\\s)(?:was|previously|formerly|used to be|instead of|rather than|(?:up|down|changed) from|replacing)\\s"
                    + "|原来是|之前是|以前是|原为|而不是|替代|代替|取代");
    private static final Pattern FROM_AFTER = Pattern.compile(FORMER_AFTER.pattern() + "|\\sfrom\\s(?!now|today)");
    private static final Pattern NOW = Pattern.compile(
            "\\b(?:(?<!right |for )now|again|instead|going forward|as of today|took over)\\b|现在|现已|如今|以后|今后|即日起|今天起");
    private static final Pattern NO_MORE = Pattern.compile("any ?more|any longer|了");
    private static final Pattern ROLE =
            Pattern.compile("\\s*(?:now |no longer )?(?:(?:the|our|my) (?:new )?)?([a-z -]{2,40}?)(?: now)?\\s*$");
    private static final Pattern PERSON =
            Pattern.compile("\\s*(\\p{Lu}\\p{Ll}{1,20}(?: \\p{Lu}\\p{Ll}{1,20})?)(?: is)?\\s*");
    private static final Pattern STOPPED_VERB = Pattern.compile("\\s*(?:is |are )?");

    private final Wording wording;
    private final String folded;
    private final String undated;
    private final ValueReader values;

    VerbGrammar(Wording wording, ValueReader values) {
        this.wording = wording;
        this.folded = wording.folded();
        this.undated = wording.undated();
        this.values = values;
    }

    /** Verbs of change come first: "is" and 为 are often only a part of them. */
    Optional<Draft> read(Span clause, List<Phrases.Match<Verb>> verbs) {
        return Stream.concat(
                        verbs.stream().filter(verb -> kind(verb).changes()),
                        verbs.stream().filter(verb -> !kind(verb).changes()).limit(1))
                .flatMap(verb -> around(verb, clause, verbs).stream())
                .findFirst();
    }

    private Optional<Draft> around(Phrases.Match<Verb> verb, Span clause, List<Phrases.Match<Verb>> verbs) {
        Span at = verb.span();
        int comma = folded.lastIndexOf(", ", at.start());
        Span before = new Span(Math.min(at.start(), Math.max(clause.start(), comma + 1)), at.start());
        Span after = new Span(at.end(), clause.end());
        if (wording.passage(before.start(), before.end()).hasAny(Cue.NEGATION, Cue.HISTORY)
                || (kind(verb).changes()
                        && wording.passage(before.start(), at.end()).has(Cue.SAME))) {
            return Optional.empty();
        }
        Optional<Draft> role = kind(verb) == Verb.IS || kind(verb) == Verb.STOPS
                ? role(kind(verb), clause, before, after)
                : Optional.empty();
        if (role.isPresent()) {
            return role;
        }
        return switch (kind(verb)) {
            case IS, USES, HOSTED, LISTENS -> stated(kind(verb), clause, before, after, verbs);
            case CHANGED, SWITCHED, MOVED, BECAME, SWITCHED_TO, MOVED_TO -> changed(kind(verb), clause, before, after);
            case HOLDS ->
                stated(Verb.IS, clause, before, after, verbs)
                        .filter(draft -> !draft.found().attribute().isEmpty()
                                || draft.found().value().text().contains("/"));
            case DENIES ->
                values.read(after.start(), after.end())
                        .filter(found -> NO_MORE.matcher(folded)
                                .region(found.end(), after.end())
                                .find())
                        .map(found -> new Draft(clause, before.of(undated), Verb.USES, found, null, Mode.ENDS));
            case REPLACES -> replaces(clause, before, after);
            case REPLACED_BY -> replacement(clause, before, after, "");
            case STOPS -> stopped(clause, before, after, verbs);
            case NONE -> Optional.empty();
        };
    }

    private Optional<Draft> stated(Verb verb, Span clause, Span before, Span after, List<Phrases.Match<Verb>> verbs) {
        Matcher now = NOW.matcher(folded).region(clause.start(), clause.end());
        boolean changes =
                now.find() && !wording.passage(clause.start(), clause.end()).hasAny(Cue.SAME, Cue.ADDITION);
        Phrases.Match<Verb> second = verbs.stream()
                .filter(next -> next.span().start() >= after.start()
                        && folded.substring(after.start(), next.span().start())
                                .strip()
                                .equals("now"))
                .findFirst()
                .orElse(null);
        int start = second == null ? after.start() : second.span().end();
        return values.read(start, after.end())
                .filter(found -> found.value().shape().isState()
                        || !wording.passage(start, found.end()).has(Cue.NEGATION))
                .map(found -> {
                    Value former = formerAfter(found, clause);
                    Mode mode = changes || former != null ? Mode.CHANGES : Mode.STATES;
                    return new Draft(
                            clause, before.of(undated), second == null ? verb : kind(second), found, former, mode);
                });
    }

    /** In "Imke is the release manager", the value comes first. */
    private Optional<Draft> role(Verb verb, Span clause, Span before, Span after) {
        Matcher person = PERSON.matcher(wording.text()).region(before.start(), before.end());
        Matcher role = ROLE.matcher(folded).region(after.start(), after.end());
        if (!person.matches()
                || !role.matches()
                || role.group(1).matches("an? .*")
                || !Key.of(role.group(1)).hasAttribute()
                || !Key.ofHeading(person.group(1)).isProperName()) {
            return Optional.empty();
        }
        Mode mode =
                verb == Verb.STOPS ? Mode.ENDS : NOW.matcher(clause.of(folded)).find() ? Mode.CHANGES : Mode.STATES;
        return values.read(person.start(1), person.end(1))
                .map(found ->
                        new Draft(clause, undated.substring(role.start(1), role.end(1)), Verb.IS, found, null, mode));
    }

    private Optional<Draft> changed(Verb verb, Span clause, Span before, Span after) {
        Span object = new Span(after.start(), after.start());
        int start = after.start();
        if (verb.awaitsTo()) {
            Matcher to = TO.matcher(folded).region(after.start(), after.end());
            if (!to.find()) {
                return Optional.empty();
            }
            object = new Span(after.start(), to.start());
            start = to.end();
        }
        Span origin = verb.awaitsTo() ? object : before;
        Matcher from = FROM.matcher(folded).region(origin.start(), origin.end());
        Optional<ValueReader.Found> former = from.find() ? values.read(from.end(), origin.end()) : Optional.empty();
        String own = undated.substring(origin.start(), former.isPresent() ? from.start() : origin.end());
        String subject = verb.awaitsTo() ? subjectOf(before.of(undated), own) : own;
        return values.read(start, after.end())
                .map(found -> new Draft(
                        clause,
                        found.attribute().isEmpty()
                                ? subject + " "
                                        + former.map(ValueReader.Found::attribute)
                                                .orElse("")
                                : subject,
                        verb,
                        found,
                        former.map(ValueReader.Found::value).orElseGet(() -> formerAfter(found, clause, FROM_AFTER)),
                        Mode.CHANGES));
    }

    /** In "Ana moved the standup", Ana is only the one who did it. */
    private static String subjectOf(String before, String object) {
        return Key.of(object).isEmpty() ? before : object;
    }

    private Optional<Draft> replaces(Span clause, Span before, Span after) {
        Matcher with = WITH.matcher(folded).region(after.start(), after.end());
        if (with.find()) {
            return replacement(clause, new Span(after.start(), with.start()), new Span(with.end(), after.end()), "");
        }
        int using = folded.lastIndexOf('用', before.end());
        int passive = folded.lastIndexOf('被', before.end());
        if (passive >= before.start()) {
            return replacement(clause, new Span(before.start(), passive), new Span(passive + 1, before.end()), "");
        }
        return using >= before.start()
                ? replacement(
                        clause, after, new Span(using + 1, before.end()), undated.substring(before.start(), using))
                : replacement(clause, after, before, "");
    }

    private Optional<Draft> replacement(Span clause, Span old, Span fresh, String subject) {
        return values.read(old.start(), withoutAuxiliaries(old))
                .flatMap(former -> values.read(fresh.start(), withoutAuxiliaries(fresh))
                        .filter(found -> Stream.of(found, former)
                                .map(ValueReader.Found::value)
                                .allMatch(value -> !value.text().contains(" ")
                                        || value.product() != null
                                        || Character.isUpperCase(value.text().charAt(0))))
                        .map(found -> new Draft(
                                clause,
                                subject + " " + former.purpose(),
                                Verb.SWITCHED,
                                found,
                                former.value(),
                                Mode.CHANGES)));
    }

    private int withoutAuxiliaries(Span words) {
        return Stream.of(" was ", " were ", " has ", " have ", " is ", " are ", " got ", "已")
                .mapToInt(word -> folded.indexOf(word, words.start()))
                .filter(at -> at > words.start() && at < words.end())
                .min()
                .orElse(words.end());
    }

    private Optional<Draft> stopped(Span clause, Span before, Span after, List<Phrases.Match<Verb>> verbs) {
        Matcher gap = STOPPED_VERB.matcher(folded).region(after.start(), after.end());
        int next = gap.lookingAt() ? gap.end() : after.start();
        Optional<Phrases.Match<Verb>> inner = verbs.stream()
                .filter(verb -> verb.span().start() >= after.start()
                        && verb.span().start() <= next
                        && !kind(verb).changes())
                .findFirst();
        boolean afterIs = verbs.stream().anyMatch(verb -> kind(verb) == Verb.IS && before.contains(verb.span()));
        if (inner.isEmpty() && !afterIs) {
            return Optional.empty();
        }
        return values.read(inner.map(verb -> verb.span().end()).orElse(next), after.end())
                .map(found -> new Draft(
                        clause,
                        before.of(undated),
                        inner.map(VerbGrammar::kind).orElse(Verb.IS),
                        found,
                        null,
                        Mode.ENDS));
    }

    /** The old value in "9090 (was 8080)" or "pnpm instead of npm". */
    @Nullable
    Value formerAfter(ValueReader.Found found, Span clause) {
        return formerAfter(found, clause, FORMER_AFTER);
    }

    private @Nullable Value formerAfter(ValueReader.Found found, Span clause, Pattern sign) {
        Matcher former = sign.matcher(folded).region(Math.min(found.end(), clause.end()), clause.end());
        if (!former.find()) {
            return null;
        }
        int bracket = folded.indexOf(')', former.end());
        return values.read(former.end(), bracket < 0 ? clause.end() : Math.min(bracket, clause.end()))
                .map(ValueReader.Found::value)
                .filter(value -> value.shape() == found.value().shape()
                        && Scripts.hasHan(value.text())
                                == Scripts.hasHan(found.value().text()))
                .orElse(null);
    }

    private static Verb kind(Phrases.Match<Verb> verb) {
        return Collections.min(verb.labels());
    }
}
