package ghostlight.slots.facts.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Finds many phrases in a sentence at once, in time that does not grow with their number. */
public final class Phrasebook<T> {
    /** Adverbs that may stand inside a phrase: "used to really like" is "used to like". */
    private static final Set<String> INTRUDERS =
            Set.copyOf(Objects.requireNonNull(PhraseFile.read("signs.txt").get("adverb")));

    private static final int MAX_INTRUDERS = 3;

    private final Node<T> root = new Node<>();

    /** One occurrence of a phrase. */
    public record Hit<T>(T tag, Range range) {}

    private static final class Node<T> {
        final Map<String, Node<T>> next = new HashMap<>(2);
        final List<T> tags = new ArrayList<>(0);
    }

    /** A book of a file's phrases, each tagged by the name of its section. */
    public static <T> Phrasebook<T> of(String file, Function<String, T> tagOfSection) {
        Phrasebook<T> book = new Phrasebook<>();
        PhraseFile.read(file).forEach((section, phrases) -> {
            T tag = tagOfSection.apply(section);
            phrases.forEach(phrase -> book.add(phrase, tag));
        });
        return book;
    }

    public static List<String> wordsOf(String phrase) {
        return Tokenizer.split(phrase).stream().map(Token::word).toList();
    }

    public void add(String phrase, T tag) {
        Node<T> node = root;
        for (Token token : Tokenizer.split(phrase)) {
            node = node.next.computeIfAbsent(token.word(), word -> new Node<>());
        }
        node.tags.add(tag);
    }

    /** From left to right; of those that start together, the longest first. */
    public List<Hit<T>> find(List<Token> tokens) {
        List<Hit<T>> hits = new ArrayList<>();
        for (int from = 0; from < tokens.size(); from++) {
            collect(tokens, from, hits);
        }
        return hits;
    }

    /** The longest phrase that starts at a position. */
    public Optional<Hit<T>> at(List<Token> tokens, int from) {
        if (from >= tokens.size() || !root.next.containsKey(tokens.get(from).word())) {
            return Optional.empty();
        }
        List<Hit<T>> hits = new ArrayList<>();
        collect(tokens, from, hits);
        return hits.isEmpty() ? Optional.empty() : Optional.of(hits.get(0));
    }

    private void collect(List<Token> tokens, int from, List<Hit<T>> hits) {
        int first = hits.size();
        int skipped = 0;
        Node<T> node = root;
        for (int at = from; at < tokens.size(); at++) {
            String word = tokens.get(at).word();
            Node<T> child = node.next.get(word);
            if (child != null) {
                node = child;
                for (int tag = node.tags.size() - 1; tag >= 0; tag--) {
                    hits.add(first, new Hit<>(node.tags.get(tag), new Range(from, at + 1)));
                }
            } else if (at == from || node.next.isEmpty() || !INTRUDERS.contains(word) || ++skipped > MAX_INTRUDERS) {
                return;
            }
        }
    }
}
