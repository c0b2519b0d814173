package ghostlight.slots.notes.reading;

import ghostlight.language.Clauses;
import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import ghostlight.slots.notes.reading.Statement.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the statements of one text, clause by clause, and leaves out plans, tries and questions. */
final class StatementReader {
    private static final int LONGEST_LABEL = 60;
    private static final Pattern ARROW = Pattern.compile("→|->|=>|⇒");
    private static final Pattern NOW = Pattern.compile("\\bnow\\b|现在|现为");
    private static final Pattern JUST_CHANGED =
            Pattern.compile("[\\s,(]{0,4}(?:changed|switched|moved|updated|upgraded|new\\)|已[改换更切]|新\\))");
    private static final Pattern NUMBER_AFTER_NOW = Pattern.compile("(?:\\snow|现在)\\s?(?=[$€£¥v]?\\d)");

    private final Wording wording;
    private final String folded;
    private final ValueReader values;
    private final VerbGrammar grammar;
    private final List<Phrases.Match<Verb>> verbs;
    private final List<Statement> statements = new ArrayList<>();
    private String lastSubject = "";

    StatementReader(Wording wording) {
        this.wording = wording;
        folded = wording.folded();
        values = new ValueReader(wording);
        grammar = new VerbGrammar(wording, values);
        verbs = Vocabulary.VERBS.in(folded).stream()
                .filter(verb -> !verb.labels().contains(Verb.NONE) && !wording.isQuoted(verb.span()))
                .toList();
    }

    List<Statement> read() {
        for (Passage clause : wording.clauses()) {
            Span span = clause.span();
            int colon = colonIn(span);
            String label = colon < 0 ? "" : wording.undated().substring(span.start(), colon);
            Span body = colon < 0 ? span : Clauses.trimmed(folded, colon + 1, span.end());
            draft(span, label, body).filter(this::isMeant).ifPresent(draft -> add(draft, label));
        }
        return List.copyOf(statements);
    }

    private void add(Draft draft, String label) {
        lastSubject = draft.subject() + " " + draft.found().attribute();
        draft.finish(wording, label).ifPresent(statement -> {
            // "Changed to 9090, then back to 8080" leaves one value.
            statements.removeIf(earlier -> statement.mode() == Mode.CHANGES
                    && earlier.key().parts().equals(statement.key().parts()));
            statements.add(statement);
        });
    }

    private Optional<Draft> draft(Span clause, String label, Span body) {
        List<Phrases.Match<Verb>> inBody = verbs.stream()
                .filter(verb -> body.contains(verb.span()) && !inBrackets(verb.span(), body))
                .toList();
        return grammar.read(body, inBody)
                .map(draft -> withSubject(draft, clause, label))
                .or(() -> arrow(clause, label, body))
                .or(() -> label.isBlank()
                        ? terse(clause)
                        : inBody.isEmpty() ? keyed(clause, label, body) : Optional.empty());
    }

    /** A clause with no subject of its own takes its label's, or that of the clause before. */
    private Draft withSubject(Draft draft, Span clause, String label) {
        boolean own = !Key.of(draft.subject()).isEmpty();
        String subject =
                own ? draft.subject() : label.isBlank() || Key.of(label).is(KeyWord.LABEL) ? lastSubject : label;
        return new Draft(
                own ? draft.span() : clause, subject, draft.verb(), draft.found(), draft.former(), draft.mode());
    }

    private Optional<Draft> keyed(Span clause, String label, Span body) {
        if (label.chars().noneMatch(Character::isLetterOrDigit)
                || wording.passage(clause.start(), body.start()).hasAny(Cue.HISTORY, Cue.STAMP, Cue.NEGATION)
                || ARROW.matcher(body.of(folded)).find()) {
            return Optional.empty();
        }
        return values.read(body.start(), body.end())
                .filter(found -> fillsField(found, body))
                .map(found -> {
                    Value former = grammar.formerAfter(found, body);
                    boolean changes = former != null
                            || NOW.matcher(clause.of(folded)).find()
                            || JUST_CHANGED
                                    .matcher(folded)
                                    .region(found.end(), body.end())
                                    .lookingAt();
                    return new Draft(clause, label, null, found, former, changes ? Mode.CHANGES : Mode.STATES);
                });
    }

    /** A few plain words that run on into more are the start of a sentence, and no value. */
    private boolean fillsField(ValueReader.Found found, Span body) {
        Value value = found.value();
        boolean runsOn = found.end() + 1 < body.end()
                && Character.isLetter(folded.charAt(found.end() + 1))
                && folded.charAt(found.end()) == ' ';
        return !runsOn
                || value.shape() != Value.Shape.NAME
                || (value.looksNamed() && !value.text().contains(" "))
                || value.product() != null;
    }

    /** "cap now 35" */
    private Optional<Draft> terse(Span clause) {
        Matcher now = NUMBER_AFTER_NOW.matcher(folded).region(clause.start(), clause.end());
        if (!now.find()) {
            return Optional.empty();
        }
        return values.read(now.end(), clause.end())
                .map(found -> new Draft(
                        clause,
                        wording.undated().substring(clause.start(), now.start()),
                        Verb.BECAME,
                        found,
                        grammar.formerAfter(found, clause),
                        Mode.CHANGES));
    }

    /** One arrow between two values of one shape. Several arrows are a sequence of steps. */
    private Optional<Draft> arrow(Span clause, String label, Span body) {
        Matcher arrow = ARROW.matcher(folded).region(body.start(), body.end());
        if (!arrow.find()
                || wording.isQuoted(new Span(arrow.start(), arrow.end()))
                || inBrackets(new Span(arrow.start(), arrow.end()), body)
                || ARROW.matcher(folded).results().count() > wording.clauses().size()
                || ARROW.matcher(folded).region(arrow.end(), body.end()).find()) {
            return Optional.empty();
        }
        Span left = Clauses.trimmed(folded, body.start(), arrow.start());
        return values.read(arrow.end(), body.end()).flatMap(found -> {
            int start = label.isBlank() ? startOfLastWords(left, found.value().text()) : left.start();
            String subject = label + wording.undated().substring(left.start(), start);
            return values.read(start, left.end())
                    .map(ValueReader.Found::value)
                    .filter(former -> former.shape() == found.value().shape())
                    .filter(former -> former.shape() != Value.Shape.NAME
                            || (Key.of(subject).hasAttribute()
                                    && (!label.isBlank()
                                            || Key.of(subject).size() == 1
                                            || found.value().looksNamed()
                                            || found.value().product() != null)))
                    .map(former -> new Draft(clause, subject, Verb.BECAME, found, former, Mode.CHANGES));
        });
    }

    /** The old value is taken to have as many words as the new one, or to start at the last number. */
    private int startOfLastWords(Span words, String like) {
        int start = words.end();
        long wanted = like.chars().filter(c -> c == ' ').count() + 1;
        for (int word = 0;
                word < wanted && !Character.isDigit(start < words.end() ? folded.charAt(start) : ' ');
                word++) {
            start = Clauses.trimmed(folded, words.start(), start).end();
            while (start > words.start()
                    && folded.charAt(start - 1) != ' '
                    && !Scripts.isHan(folded.charAt(start - 1))) {
                start--;
            }
        }
        return start;
    }

    private boolean isMeant(Draft draft) {
        Span value = draft.found().value().span();
        Passage sentence = wording.sentenceAt(draft.span());
        Passage upToValue = wording.passage(Math.min(sentence.span().start(), value.start()), value.start());
        boolean deadline = Key.of(draft.subject()).hasAttribute()
                && !upToValue.has(Cue.HEDGE)
                && draft.mode() == Mode.STATES
                && draft.verb() != Verb.USES;
        boolean planned = upToValue.isTentative()
                && !deadline
                && !(draft.found().value().shape() == Value.Shape.TIME
                        && !upToValue.has(Cue.HEDGE)
                        && !wording.asksAt(value));
        Passage onwards = wording.passage(value.end(), folded.length());
        return !planned
                && !wording.asksAt(value)
                && !upToValue.has(Cue.UNDONE)
                && !(onwards.has(Cue.UNDONE) && draft.mode() != Mode.STATES);
    }

    private boolean inBrackets(Span verb, Span body) {
        int opening = folded.lastIndexOf('(', verb.start());
        return opening >= body.start() && opening > folded.lastIndexOf(')', verb.start());
    }

    /** The colon or equals sign that ends a label: none in a time, an address, code or brackets. */
    private int colonIn(Span clause) {
        for (int i = clause.start() + 1; i < Math.min(clause.end() - 1, clause.start() + LONGEST_LABEL); i++) {
            char before = folded.charAt(i - 1);
            char after = folded.charAt(i + 1);
            boolean apart =
                    after == ' ' || Scripts.isHan(before) || wording.text().charAt(i) == '：';
            boolean sign = (folded.charAt(i) == ':' && apart)
                    || (folded.charAt(i) == '=' && after != '>' && after != '=' && before != '=');
            Span here = new Span(i, i + 1);
            if (sign && !wording.isQuoted(here) && !inBrackets(here, clause)) {
                return i;
            }
        }
        return -1;
    }
}
