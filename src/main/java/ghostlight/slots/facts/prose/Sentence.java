package ghostlight.slots.facts.prose;

import ghostlight.model.Span;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A sentence's tokens, and the signs that cover each. A position outside the sentence has no word and no sign. */
public final class Sentence {
    private static final Phrasebook<Sign> SIGNS =
            Phrasebook.of("signs.txt", section -> Sign.valueOf(section.toUpperCase(Locale.ROOT)));

    private static final Sign[] FILLERS = {
        Sign.STOP, Sign.LIGHT, Sign.ADVERB, Sign.AUXILIARY, Sign.NOW, Sign.CEASED, Sign.FORMERLY, Sign.TIME, Sign.BREAK
    };

    private final String text;
    private final Token[] tokens;
    private final List<Token> tokenList;

    private final Tags<Sign> signs;

    /** Each token's stem, once it is asked for; that of its usual word, if the glossary has one. */
    private final @Nullable String[] stems;

    private final boolean[] glossed;
    private final List<Range> clauses;
    private final @Nullable Sentence previous;

    Sentence(String text, List<Token> tokens, @Nullable Sentence previous) {
        this.text = text;
        this.tokens = tokens.toArray(new Token[0]);
        this.tokenList = Arrays.asList(this.tokens);
        this.previous = previous;
        signs = new Tags<>(tokens.size());
        stems = new String[tokens.size()];
        glossed = new boolean[tokens.size()];
        List<Phrasebook.Hit<Sign>> hits = SIGNS.find(tokenList);
        for (Phrasebook.Hit<String> known : Glossary.in(tokenList)) {
            Range range = known.range();
            Arrays.fill(stems, range.from(), range.to(), Topics.stem(known.tag()));
            Arrays.fill(glossed, range.from(), range.to(), true);
            // The 会 of 例会 and the "get" of "get up" are no words of their own.
            hits.removeIf(hit -> range.surrounds(hit.range()));
        }
        hits.forEach(signs::add);
        clauses = findClauses();
    }

    public List<Token> tokens() {
        return tokenList;
    }

    public int size() {
        return tokens.length;
    }

    public Range whole() {
        return new Range(0, size());
    }

    public Optional<Sentence> previous() {
        return Optional.ofNullable(previous);
    }

    public String word(int at) {
        return inside(at) ? tokens[at].word() : "";
    }

    public boolean is(int at, Kind kind) {
        return inside(at) && tokens[at].kind() == kind;
    }

    public boolean is(int at, Sign sign) {
        return signs.is(at, sign);
    }

    public boolean isAny(int at, Sign... any) {
        return signs.isAny(at, any);
    }

    /** Whether a token is a function word, or one too general to name a topic. */
    boolean isFiller(int at) {
        return signs.isAny(at, FILLERS);
    }

    public boolean isGlossed(int at) {
        return inside(at) && glossed[at];
    }

    /** Whether a token is a Chinese character of a word that the glossary lacks. */
    boolean isUnknownHan(int at) {
        return is(at, Kind.HAN) && !glossed[at];
    }

    public String stem(int at) {
        if (!inside(at)) {
            return "";
        }
        String stem = stems[at];
        if (stem == null) {
            stem = Topics.stem(word(at));
            stems[at] = stem;
        }
        return stem;
    }

    public boolean has(Range range, Sign... any) {
        for (int at = range.from(); at < range.to(); at++) {
            if (signs.isAny(at, any)) {
                return true;
            }
        }
        return false;
    }

    /** Whether any of some words stands in a range. */
    public boolean has(Range range, Set<String> words) {
        for (int at = range.from(); at < range.to(); at++) {
            if (words.contains(word(at))) {
                return true;
            }
        }
        return false;
    }

    /** The first position from {@code from} that has none of the signs. */
    public int skip(int from, Sign... any) {
        int at = from;
        while (isAny(at, any)) {
            at++;
        }
        return at;
    }

    public boolean capital(int at) {
        return inside(at) && tokens[at].capital();
    }

    /** Whether a word has a capital that neither its place nor the calendar explains. */
    public boolean isName(int at) {
        return at > 0
                && capital(at)
                && is(at, Kind.WORD)
                && !is(at, Sign.STOP)
                && !is(at, Sign.MONTH)
                && !is(at, Sign.WEEKDAY);
    }

    /** Whether no space parts a token from the one before it. */
    public boolean attached(int at) {
        return at > 0 && inside(at) && tokens[at - 1].end() == tokens[at].start();
    }

    /** Whether the writer leaves names without capitals, as people do in chat. */
    public boolean uncased() {
        return tokenList.stream().noneMatch(Token::capital);
    }

    public boolean says(int from, List<String> words) {
        for (int offset = 0; offset < words.size(); offset++) {
            if (!word(from + offset).equals(words.get(offset))) {
                return false;
            }
        }
        return true;
    }

    /** The clause around a position, without the marks and words that part it from its neighbours. */
    public Range clause(int at) {
        int from = at;
        while (from > 0 && !breaks(from - 1)) {
            from--;
        }
        int to = Math.min(at + 1, size());
        while (to < size() && !breaks(to)) {
            to++;
        }
        return new Range(from, to);
    }

    public List<Range> clauses() {
        return clauses;
    }

    private List<Range> findClauses() {
        List<Range> found = new ArrayList<>();
        for (int at = 0; at < size(); at++) {
            if (!breaks(at)) {
                Range clause = clause(at);
                found.add(clause);
                at = clause.to();
            }
        }
        return found;
    }

    public boolean breaks(int at) {
        return is(at, Sign.BREAK) && !(word(at).equals("-") && attached(at) && attached(at + 1));
    }

    public Span span(Range range) {
        return new Span(tokens[range.from()].start(), tokens[range.to() - 1].end());
    }

    public String text(Range range) {
        return span(range).of(text);
    }

    public List<String> words(Range range) {
        String[] words = new String[range.length()];
        Arrays.setAll(words, offset -> tokens[range.from() + offset].word());
        return Arrays.asList(words);
    }

    private boolean inside(int at) {
        return at >= 0 && at < tokens.length;
    }
}
