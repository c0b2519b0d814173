package ghostlight.slots.facts.prose;

import ghostlight.model.Span;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A sentence's tokens, and the signs that cover each. A position outside the sentence has no word and no sign. */
public final class Sentence {
    private static final Phrasebook<Sign> SIGNS =
            Phrasebook.of("signs.txt", section -> Sign.valueOf(section.toUpperCase(Locale.ROOT)));

    private static final Set<Sign> FILLERS = EnumSet.of(
            Sign.STOP,
            Sign.LIGHT,
            Sign.ADVERB,
            Sign.AUXILIARY,
            Sign.NOW,
            Sign.CEASED,
            Sign.FORMERLY,
            Sign.TIME,
            Sign.BREAK);

    private final String text;
    private final List<Token> tokens;
    private final Map<Sign, BitSet> signs = new EnumMap<>(Sign.class);
    private final BitSet fillers = new BitSet();
    private final @Nullable Sentence previous;

    Sentence(String text, List<Token> tokens, @Nullable Sentence previous) {
        this.text = text;
        this.tokens = List.copyOf(tokens);
        this.previous = previous;

        for (Phrasebook.Hit<Sign> hit : SIGNS.find(this.tokens)) {
            signs.computeIfAbsent(hit.tag(), sign -> new BitSet())
                    .set(hit.range().from(), hit.range().to());
            if (FILLERS.contains(hit.tag())) {
                fillers.set(hit.range().from(), hit.range().to());
            }
        }
        BitSet waking = signs.get(Sign.WAKING);
        if (waking != null) {
            waking.stream().filter(at -> !word(at).equals("up")).forEach(fillers::clear);
        }
    }

    public List<Token> tokens() {
        return tokens;
    }

    public int size() {
        return tokens.size();
    }

    public Range whole() {
        return new Range(0, size());
    }

    public Optional<Sentence> previous() {
        return Optional.ofNullable(previous);
    }

    public String word(int at) {
        return inside(at) ? tokens.get(at).word() : "";
    }

    public boolean is(int at, Kind kind) {
        return inside(at) && tokens.get(at).kind() == kind;
    }

    public boolean is(int at, Sign sign) {
        BitSet covered = signs.get(sign);
        return at >= 0 && covered != null && covered.get(at);
    }

    public boolean isAny(int at, Sign... any) {
        for (Sign sign : any) {
            if (is(at, sign)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a token is a function word, or one too general to name a topic. */
    boolean isFiller(int at) {
        return fillers.get(at);
    }

    public boolean has(Range range, Sign... any) {
        for (int at = range.from(); at < range.to(); at++) {
            if (isAny(at, any)) {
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
        return inside(at) && tokens.get(at).capital();
    }

    /** Whether no space parts a token from the one before it. */
    public boolean attached(int at) {
        return at > 0
                && inside(at)
                && tokens.get(at - 1).end() == tokens.get(at).start();
    }

    /** Whether the writer leaves names without capitals, as people do in chat. */
    public boolean uncased() {
        return tokens.stream().noneMatch(Token::capital);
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
        List<Range> clauses = new ArrayList<>();
        for (int at = 0; at < size(); at++) {
            if (!breaks(at)) {
                Range clause = clause(at);
                clauses.add(clause);
                at = clause.to();
            }
        }
        return clauses;
    }

    public boolean breaks(int at) {
        boolean hyphen = word(at).equals("-") && attached(at) && attached(at + 1);
        return is(at, Sign.BREAK) && !hyphen;
    }

    public Span span(Range range) {
        return new Span(
                tokens.get(range.from()).start(), tokens.get(range.to() - 1).end());
    }

    public String text(Range range) {
        return span(range).of(text);
    }

    public List<String> words(Range range) {
        return tokens.subList(range.from(), range.to()).stream()
                .map(Token::word)
                .toList();
    }

    private boolean inside(int at) {
        return at >= 0 && at < size();
    }
}
