package ghostlight.slots.facts.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
            new HashSet<>(Objects.requireNonNull(PhraseFile.read("signs.txt").get("adverb")));

    private static final int MAX_INTRUDERS = 3;

    /** Kept sparse, since most words start no phrase. */
    private final Map<String, Node<T>> firstWords = new HashMap<>(16, 0.25f);

    /** One occurrence of a phrase. */
    public record Hit<T>(T tag, Range range) {}

    private static final class Node<T> {
        final Map<String, Node<T>> next = new HashMap<>(2);
        final List<T> tags = new ArrayList<>(0);

        void addHits(int from, int to, List<Hit<T>> hits, int index) {
            for (int tag = tags.size() - 1; tag >= 0; tag--) {
                hits.add(index, new Hit<>(tags.get(tag), new Range(from, to)));
            }
        }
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
        List<String> words = wordsOf(phrase);
        Node<T> node = firstWords.computeIfAbsent(words.get(0), unused -> new Node<>());
        for (String word : words.subList(1, words.size())) {
            node = node.next.computeIfAbsent(word, unused -> new Node<>());
        }
        node.tags.add(tag);
    }

    /** From left to right; of those that start together, the longest first. */
    public List<Hit<T>> find(List<Token> tokens) {
        List<Hit<T>> hits = new ArrayList<>();
        int size = tokens.size();
        for (int from = 0; from < size; from++) {
            Node<T> first = firstWords.get(tokens.get(from).word());
            if (first != null) {
                collect(first, tokens, from, hits);
            }
        }
        return hits;
    }

    /** Of phrases that overlap, only the first and longest, with each of its tags. */
    public List<Hit<T>> findApart(List<Token> tokens) {
        List<Hit<T>> hits = find(tokens);
        int kept = 0;
        for (int index = 0; index < hits.size(); index++) {
            Range range = hits.get(index).range();
            Range last = kept == 0 ? null : hits.get(kept - 1).range();
            if (last == null || range.from() >= last.to() || (range.from() == last.from() && range.to() == last.to())) {
                hits.set(kept++, hits.get(index));
            }
        }
        return hits.subList(0, kept);
    }

    /** The longest phrase that starts at a position. */
    public Optional<Hit<T>> at(List<Token> tokens, int from) {
        Node<T> first = from < tokens.size() ? firstWords.get(tokens.get(from).word()) : null;
        if (first == null) {
            return Optional.empty();
        }
        List<Hit<T>> hits = new ArrayList<>();
        collect(first, tokens, from, hits);
        return hits.isEmpty() ? Optional.empty() : Optional.of(hits.get(0));
    }

    private static <T> void collect(Node<T> first, List<Token> tokens, int from, List<Hit<T>> hits) {
        int longest = hits.size();
        int skipped = 0;
        Node<T> node = first;
        node.addHits(from, from + 1, hits, longest);
        for (int at = from + 1; at < tokens.size() && !node.next.isEmpty(); at++) {
            String word = tokens.get(at).word();
            Node<T> child = node.next.get(word);
            if (child != null) {
                node = child;
                node.addHits(from, at + 1, hits, longest);
            } else if (!INTRUDERS.contains(word) || ++skipped > MAX_INTRUDERS) {
                return;
            }
        }
    }
}
