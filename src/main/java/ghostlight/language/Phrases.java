package ghostlight.language;

import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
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
        final Map<Character, Node<L>> next = new HashMap<>();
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
            node = node.next.computeIfAbsent(folded.charAt(i), unused -> new Node<>());
        }
        Set<L> labels = new HashSet<>(node.labels);
        labels.add(label);
        node.labels = Set.copyOf(labels);
    }

    public List<Match<L>> in(String text) {
        String folded = Scripts.fold(text);
        List<Match<L>> matches = new ArrayList<>();
        int position = 0;
        while (position < folded.length()) {
            Match<L> match = insideWord(folded, position) ? null : longestAt(folded, position);
            if (match == null) {
                position++;
            } else {
                matches.add(match);
                position = match.span().end();
            }
        }
        return matches;
    }

    private @Nullable Match<L> longestAt(String text, int start) {
        Match<L> longest = null;
        Node<L> node = root.next.get(text.charAt(start));
        for (int end = start + 1; node != null; end++) {
            if (!node.labels.isEmpty() && !insideWord(text, end)) {
                longest = new Match<>(new Span(start, end), node.labels);
            }
            node = end < text.length() ? node.next.get(text.charAt(end)) : null;
        }
        return longest;
    }

    private static boolean insideWord(String text, int boundary) {
        return joins(Scripts.at(text, boundary - 1)) && joins(Scripts.at(text, boundary));
    }

    private static boolean joins(char c) {
        return c == '_' || Scripts.isWordChar(c);
    }
}
