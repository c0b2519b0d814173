package ghostlight.slots.notes.reading;

import ghostlight.language.Clauses;
import ghostlight.language.DateMention;
import ghostlight.language.Dates;
import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one text says, whichever memory holds it and whenever it was written. */
public final class Wording {
    /** Longer texts are pasted documents, and only their opening is read. */
    private static final int LONGEST_TEXT = 5_000;

    private static final int LONGEST_TITLE = 60;
    private static final int OPENING = 4;
    private static final Pattern STRETCH_BEFORE = Pattern.compile("[\\d日号] ?(?:[–~到至-]|to|and|through) ?$");
    private static final Pattern STRETCH_WITHIN = Pattern.compile("[a-z.]+ \\d\\d? ?[-–]");
    private static final Pattern EDGES = Pattern.compile("^[^\\p{L}\\d]+|[(（].*|[^\\p{L}\\d]+$");

    static final Pattern COLON = Pattern.compile("：|:(?![\\d/])");

    /** Words of these cues say how a matter stands, and are no part of the matter. */
    private static final Set<Cue> NOT_SUBJECT = EnumSet.of(
            Cue.OPEN,
            Cue.NEXT,
            Cue.SOLVED,
            Cue.CHANGE,
            Cue.HEDGE,
            Cue.SAME,
            Cue.CURRENT,
            Cue.IN_USE,
            Cue.RULE,
            Cue.STAMP);

    private final String text;
    private final String folded;
    private final String undated;
    private final List<Span> quotations;
    private final List<Phrases.Match<Cue>> cues;
    private final List<DateMention> dates;
    private final List<Term> terms;
    private final List<Phrases.Match<String>> products;
    private final Passage whole;
    private final Set<String> stems;
    private @Nullable List<Passage> clauses;
    private @Nullable List<Passage> sentences;
    private @Nullable List<Statement> statements;
    private @Nullable List<Passage> phrases;
    private @Nullable List<Quantity> quantities;
    private @Nullable Key asHeading;
    private @Nullable Key asKey;
    private @Nullable List<Quantity> names;
    private @Nullable List<Ticket> tickets;

    public Wording(String stored) {
        text = Markup.plain(stored.substring(0, Math.min(stored.length(), LONGEST_TEXT)));
        quotations = List.copyOf(Markup.quotations(text));
        String meant = Markup.blank(text, quotations);
        cues = CueReader.in(meant);
        dates = Dates.in(meant).stream()
                .filter(date -> !insidePath(date.span()))
                .toList();
        folded = Scripts.fold(text);
        undated = Markup.blank(text, dates.stream().map(DateMention::span).toList());
        products = Products.in(text, quotations);
        terms = withConcepts(Terms.searchable(Markup.blank(text, notSubject())));
        whole = new Passage(this, Span.whole(text));
        stems = whole.stems();
    }

    /** "端口" and "port" share a term, and so do "Jest" and "test runner". */
    private List<Term> withConcepts(List<Term> words) {
        List<Term> all = new ArrayList<>(words);
        Stream.concat(
                        products.stream(),
                        Vocabulary.ATTRIBUTES.in(text).stream()
                                .filter(match -> !Units.isUnit(match.span().of(text))))
                .forEach(match -> match.labels()
                        .forEach(label ->
                                all.add(new Term(Key.attribute(label), Key.attribute(label), match.span(), false))));
        all.removeIf(term -> term.stem().equals(Key.STATUS));
        return List.copyOf(all);
    }

    private List<Span> notSubject() {
        List<Span> spans = new ArrayList<>();
        dates.forEach(date -> spans.add(date.span()));
        for (Phrases.Match<Cue> cue : cues) {
            if (!Collections.disjoint(cue.labels(), NOT_SUBJECT)) {
                spans.add(cue.span());
            }
        }
        return spans;
    }

    private boolean insidePath(Span date) {
        char after = Scripts.at(text, date.end());
        return "/_".indexOf(Scripts.at(text, date.start() - 1)) >= 0
                || (Scripts.at(text, date.start() - 1) == '-' && Character.isLetter(Scripts.at(text, date.start() - 2)))
                || ("._-".indexOf(after) >= 0 && Character.isLowerCase(Scripts.at(text, date.end() + 1)));
    }

    /** The stored text with its markup blanked; offsets are the same. */
    public String text() {
        return text;
    }

    public Passage whole() {
        return whole;
    }

    public Passage passage(int start, int end) {
        return new Passage(this, new Span(start, end));
    }

    /** The stems of the words that name its subject. */
    public Set<String> stems() {
        return stems;
    }

    public List<Term> terms() {
        return terms;
    }

    public List<DateMention> dates() {
        return dates;
    }

    public synchronized List<Passage> clauses() {
        if (clauses == null) {
            clauses = passages(Clauses.of(text));
        }
        return clauses;
    }

    public synchronized List<Passage> sentences() {
        if (sentences == null) {
            sentences = passages(Clauses.sentences(text));
        }
        return sentences;
    }

    /** The clauses, cut again at each comma. */
    public synchronized List<Passage> phrases() {
        if (phrases == null) {
            phrases = passages(Clauses.phrases(text));
        }
        return phrases;
    }

    /** Where a line names its subject: its label, its first cell or its first phrase. A ticket's title goes with its number. */
    public Passage lead() {
        List<Passage> telling = phrases().stream()
                .filter(phrase -> !phrase.stems().isEmpty())
                .limit(2)
                .toList();
        Passage first = telling.isEmpty() ? whole : telling.get(0);
        if (telling.size() > 1 && text.startsWith("|") && isOnlyANumber(first)) {
            return passage(first.span().start(), telling.get(1).span().end());
        }
        Matcher colon =
                COLON.matcher(text).region(first.span().start(), first.span().end());
        Passage label = colon.find() ? passage(first.span().start(), colon.start()) : first;
        return label.stems().isEmpty() ? first : label;
    }

    /** It opens with its own full date, or gives one with a time of day. */
    public boolean isLogEntry() {
        return dates.stream()
                .anyMatch(date -> date.year() > 0
                        && date.isCalendarDay()
                        && (passage(0, date.span().start()).stems().isEmpty()
                                || Scripts.at(folded, date.span().end() + " 09".length()) == ':'));
    }

    /** That cue comes first, or after a mark. */
    public boolean opensWith(Cue cue) {
        return whole.spansOf(cue).stream().anyMatch(span -> span.start() < OPENING);
    }

    public boolean isEmptyBox() {
        return folded.startsWith("[ ]");
    }

    /** A colon follows its first few words. */
    public boolean isLabelled() {
        return COLON.matcher(text)
                .region(0, Math.min(text.length(), LONGEST_TITLE))
                .find();
    }

    private boolean isOnlyANumber(Passage cell) {
        return cell.terms().stream().allMatch(Term::isNumber)
                || tickets().stream().anyMatch(ticket -> ticket.span().contains(cell.span()));
    }

    /** It opens with "Status:" or the like, and so is about whatever it stands under. */
    public boolean isBareField() {
        return whole.isBareField();
    }

    public synchronized List<Quantity> quantities() {
        if (quantities == null) {
            quantities = new QuantityReader(this).read();
        }
        return quantities;
    }

    public Passage clauseAt(Span span) {
        return around(clauses(), span);
    }

    public Passage phraseAt(Span span) {
        return around(phrases(), span);
    }

    public Passage sentenceAt(Span span) {
        return around(sentences(), span);
    }

    /** The values that it gives, read as prose. */
    public synchronized List<Statement> statements() {
        if (statements == null) {
            statements = new StatementReader(this).read();
        }
        return statements;
    }

    /** The subject that it names, read as a heading. */
    public synchronized Key asHeading() {
        if (asHeading == null) {
            asHeading = Key.ofHeading(undated());
        }
        return asHeading;
    }

    /** Its words without dates, brackets or symbols at either end, as the name of a subject. */
    public String title() {
        String words = Markup.tidy(undated());
        return Markup.tidy(EDGES.matcher(words.substring(0, Math.min(words.length(), LONGEST_TITLE)))
                .replaceAll(""));
    }

    /** The value that starts there, unless prose does. */
    public Optional<Value> valueFrom(int start, int limit) {
        return start >= limit
                ? Optional.empty()
                : new ValueReader(this).read(start, limit).map(ValueReader.Found::value);
    }

    /** Between quotation marks, and not in code. */
    public boolean isQuotedSpeech(Span span) {
        return quotations.stream()
                .anyMatch(quotation -> quotation.contains(span) && text.charAt(quotation.start()) != '`');
    }

    public boolean isQuoted(Span span) {
        return quotations.stream().anyMatch(quotation -> quotation.contains(span));
    }

    public String undated() {
        return undated;
    }

    /** In lower case and half width. */
    public String folded() {
        return folded;
    }

    public synchronized List<Ticket> tickets() {
        if (tickets == null) {
            tickets = Ticket.in(undated);
        }
        return tickets;
    }

    /** The proper names and identifiers that another could take the place of. */
    public synchronized List<Quantity> names() {
        if (names == null) {
            names = Names.in(this);
        }
        return names;
    }

    /** All its words, in the form of a key. */
    public synchronized Key asKey() {
        if (asKey == null) {
            asKey = Key.of(undated);
        }
        return asKey;
    }

    /** The date ends a stretch of days: "14–21 March", "March 14-21", 2月10日到2月17日. */
    public boolean endsAStretch(DateMention date) {
        Span span = date.span();
        return date.isCalendarDay()
                && (STRETCH_BEFORE
                                .matcher(folded)
                                .region(Math.max(0, span.start() - "1 through ".length()), span.start())
                                .find()
                        || STRETCH_WITHIN
                                .matcher(folded)
                                .region(span.start(), span.end())
                                .lookingAt());
    }

    List<Phrases.Match<String>> products() {
        return products;
    }

    List<Phrases.Match<Cue>> cues() {
        return cues;
    }

    boolean asksAt(Span span) {
        return "?？".indexOf(Scripts.at(text, sentenceAt(span).span().end())) >= 0;
    }

    private Passage around(List<Passage> passages, Span span) {
        for (Passage passage : passages) {
            if (passage.span().overlaps(span)) {
                return passage;
            }
        }
        return whole;
    }

    private List<Passage> passages(List<Span> spans) {
        for (List<Passage> known : Arrays.asList(clauses, sentences, phrases)) {
            if (known != null && known.size() == spans.size() && hasSpans(known, spans)) {
                return known;
            }
        }
        return spans.stream()
                .map(span -> span.equals(whole.span()) ? whole : new Passage(this, span))
                .toList();
    }

    private static boolean hasSpans(List<Passage> passages, List<Span> spans) {
        for (int i = 0; i < spans.size(); i++) {
            if (!passages.get(i).span().equals(spans.get(i))) {
                return false;
            }
        }
        return true;
    }
}
