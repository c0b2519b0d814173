package ghostlight.slots.notes.odds;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.slots.odds.Weights;
import java.util.Map;
import java.util.Objects;

/** What a link rests on where a rule makes it, and no clues are weighed. Its confidence is how often that rule was right. */
public enum Ground {
    OVERTAKEN_STAMP(Relation.SUPERSEDES, "notes.stamp"),
    NEWER_EDITION(Relation.SUPERSEDES, "notes.edition"),
    SOLVED_BODY(Relation.SUPERSEDES, "notes.label"),
    ENDED(Relation.SUPERSEDES, "notes.ended"),
    NAMED_AS_FORMER(Relation.SUPERSEDES, "notes.namesFormer"),
    CHANGED(Relation.SUPERSEDES, "notes.changed"),
    RETIRED(Relation.SUPERSEDES, "notes.live"),
    LATER_DAY(Relation.SUPERSEDES, "notes.later"),
    LATER_IN_FILE(Relation.SUPERSEDES, "notes.laterInFile"),
    COPY(Relation.SUPERSEDES, "notes.copy"),
    NO_ORDER(Relation.CONFLICTS, "notes.noOrder"),
    SAME_VALUE(Relation.DUPLICATES, "notes.sameValue"),
    OTHER_CONDITION(Relation.COEXISTS, "notes.condition");

    /** {@code FitWeights}, among the tests, measured them. */
    private static final Map<Ground, Double> RATES =
            Weights.read(Ground.class, "rates.txt").bySign();

    private final Relation relation;
    private final String reasonKey;

    Ground(Relation relation, String reasonKey) {
        this.relation = relation;
        this.reasonKey = reasonKey;
    }

    public Link link(Claim newer, Claim older, Object... reasonArguments) {
        return Link.inferred(
                newer,
                older,
                relation,
                Objects.requireNonNull(RATES.get(this)),
                Message.of(reasonKey, reasonArguments));
    }

    public Relation relation() {
        return relation;
    }

    public boolean explains(Link link) {
        return link.reason().key().equals(reasonKey);
    }
}
