package ghostlight.slots.facts.profile;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Relation;
import ghostlight.model.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewords a line where swapping its value would leave "a" before a vowel, or "an" before a consonant. */
final class Articles {
    private static final Pattern ARTICLE_AT_END = Pattern.compile("(?<![\\p{L}\\d])([Aa]n?) [*_]{0,2}$");
    private static final Pattern SPELT_OUT = Pattern.compile("\\p{Lu}{2,4}(?!\\p{L})");
    private static final Pattern VOWEL_SOUND =
            Pattern.compile("(?!uni|use|usa|ut|eu|one)[aeiou8]|hour|honest|heir", Pattern.CASE_INSENSITIVE);
    private static final int LOOK_BACK = 6;

    private Articles() {}

    /** The links, with a rewording on those whose older memory needs one and is to be updated rather than retired. */
    static List<Link> reword(List<Link> links, List<Claim> claims, Map<String, Memory> memories) {
        Set<Claim> replaced =
                links.stream().filter(Articles::supersedes).map(Link::older).collect(Collectors.toSet());
        Map<String, Claim> current = new HashMap<>();
        links.stream()
                .filter(Articles::supersedes)
                .forEach(link -> current.put(link.older().slot().key(), link.newer()));
        for (Claim claim : claims) {
            if (!replaced.contains(claim)
                    && memoryOf(claim, memories).standing().readAsCurrent()) {
                current.computeIfPresent(claim.slot().key(), (key, value) -> value.sameValueAs(claim) ? null : value);
            }
        }
        Map<String, String> rewordings = new HashMap<>();
        replaced.stream()
                .collect(Collectors.groupingBy(Claim::memoryId))
                .forEach((id, stale) -> reworded(
                                memoryOf(stale.get(0), memories).text(), stale, current)
                        .ifPresent(text -> rewordings.put(id, text)));
        return links.stream()
                .map(link -> supersedes(link)
                        ? link.withRewording(rewordings.get(link.older().memoryId()))
                        : link)
                .toList();
    }

    private static Optional<String> reworded(String original, List<Claim> stale, Map<String, Claim> current) {
        TreeMap<Span, String> swaps =
                new TreeMap<>(Comparator.comparingInt(Span::start).reversed());
        for (Claim claim : stale) {
            Claim latest = current.get(claim.slot().key());
            if (claim.valueSpan() == null || latest == null || latest.ended()) {
                return Optional.empty();
            }
            swaps.put(claim.valueSpan(), latest.value());
        }
        String text = original;
        boolean articleChanged = false;
        for (Map.Entry<Span, String> swap : swaps.entrySet()) {
            int start = swap.getKey().start();
            text = swap.getKey().replaceIn(text, swap.getValue());
            Matcher article = ARTICLE_AT_END
                    .matcher(text)
                    .region(Math.max(0, start - LOOK_BACK), start)
                    .useTransparentBounds(true);
            if (article.find()) {
                String fitting = article.group(1).charAt(0) + (takesAn(swap.getValue()) ? "n" : "");
                articleChanged |= !fitting.equals(article.group(1));
                text = new Span(article.start(1), article.end(1)).replaceIn(text, fitting);
            }
        }
        return articleChanged ? Optional.of(text) : Optional.empty();
    }

    private static boolean takesAn(String value) {
        return SPELT_OUT.matcher(value).lookingAt()
                ? "AEFHILMNORSX".indexOf(value.charAt(0)) >= 0
                : VOWEL_SOUND.matcher(value).lookingAt();
    }

    private static boolean supersedes(Link link) {
        return link.relation() == Relation.SUPERSEDES;
    }

    private static Memory memoryOf(Claim claim, Map<String, Memory> memories) {
        return Objects.requireNonNull(memories.get(claim.memoryId()));
    }
}
