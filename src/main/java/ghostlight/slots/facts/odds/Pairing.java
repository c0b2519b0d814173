package ghostlight.slots.facts.odds;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.prose.TermSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Two statements that a reader would link, and the signs that they show. */
public final class Pairing {
    public static final Odds<LinkSign> FITTED = Odds.fitted(LinkSign.class);

    private static final Pattern ADDING =
            Pattern.compile("(?i)\\b(?:too|as well|in addition)$|\\b(?:also|additionally)\\b|还在|也在|同时|另外");

    private final Said<?> newer;
    private final Said<?> older;
    private final Map<LinkSign, Double> signs = new EnumMap<>(LinkSign.class);

    public Pairing(Said<?> newer, Said<?> older) {
        this.newer = newer;
        this.older = older;
        with(LinkSign.WORDS_OF_CHANGE, newer.what().changes());
    }

    public Pairing with(LinkSign sign, boolean shown) {
        signs.put(sign, shown ? 1.0 : 0.0);
        return this;
    }

    /** For a link that rests on there being room for one value only. */
    public Pairing rivalling(Span newerClause) {
        return with(
                LinkSign.ADDS,
                ADDING.matcher(newerClause.of(newer.memory().text())).find());
    }

    /** For a link that rests on both naming one thing. */
    public Pairing naming(TermSet newerTerms, TermSet olderTerms, Rarity rarity) {
        signs.put(LinkSign.NEWER_SAYS_MORE, 1 - rarity.coverage(newerTerms, olderTerms));
        signs.put(LinkSign.OLDER_SAYS_MORE, 1 - rarity.coverage(olderTerms, newerTerms));
        return this;
    }

    public double chanceBy(Odds<LinkSign> odds) {
        return odds.chanceOf(newer, older, signs);
    }
}
