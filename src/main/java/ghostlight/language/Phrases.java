package ghostlight.language;

import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds labelled phrases in one pass, whatever their case and width. English ones match as whole words, and where
 * phrases overlap the longest of the leftmost wins: "not done" hides "done".
 *
 * @param <L> the label
 */
public final class Phrases<L> {
    /** A phrase in a text, with every label that it is listed under. */
    public record Match<L>(Span span, Set<L> labels) {}

    private static final class Node<L> {
        final CharMap<Node<L>> next = new CharMap<>();
        Set<L> labels = Set.of();
    }

    private final Node<L> root = new Node<>();

    public Phrases(Map<L, ? extends Collection<String>> phrasesByLabel) {
        phrasesByLabel.forEach((label, phrases) -> phrases.forEach(phrase -> add(phrase, label)));
    }

    /** From a {@linkplain WordLists word list}, labelled by section. */
    public static Phrases<String> load(Class<?> owner, String resource) {
        return new Phrases<>(WordLists.sections(owner, resource));
    }

    private void add(String phrase, L label) {
        Node<L> node = root;
        String folded = Scripts.fold(phrase);
        for (int i = 0; i < folded.length(); i++) {
            node = node.next.computeIfAbsent(folded.charAt(i), Node::new);
        }
        Set<L> labels = new HashSet<>(node.labels);
        labels.add(label);
        node.labels = Set.copyOf(labels);
    }

    public List<Match<L>> in(String text) {
        char[] folded = Scripts.fold(text).toCharArray();
        List<Match<L>> matches = new ArrayList<>();
        int position = 0;
        while (position < folded.length) {
            Match<L> match = longestAt(folded, position);
            if (match == null) {
                position = endOfWord(folded, position);
            } else {
                matches.add(match);
                position = match.span().end();
            }
        }
        return matches;
    }

    private @Nullable Match<L> longestAt(char[] text, int start) {
        Node<L> longest = null;
        int longestEnd = start;
        Node<L> node = root.next.get(text[start]);
        for (int end = start + 1; node != null; end++) {
            if (!node.labels.isEmpty() && (end == text.length || !joins(text[end - 1]) || !joins(text[end]))) {
                longest = node;
                longestEnd = end;
            }
            node = end < text.length ? node.next.get(text[end]) : null;
        }
        return longest == null ? null : new Match<>(new Span(start, longestEnd), longest.labels);
    }

    private static int endOfWord(char[] text, int start) {
        int end = start;
        while (end < text.length && joins(text[end])) {
            end++;
        }
        return Math.max(end, start + 1);
    }

    private static boolean joins(char c) {
        return (c >= 'a' && c <= 'z') || c == '_' || (c != ' ' && Scripts.isWordChar(c));
    }
}
