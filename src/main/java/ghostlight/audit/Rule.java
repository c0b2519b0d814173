package ghostlight.audit;

import ghostlight.model.Finding;
import java.util.List;

/** One check, from an analysed store to findings. Rules do no I/O. */
public interface Rule {
    /** Stable: scripts and decisions depend on it. */
    String id();

    /** Runs the check. {@code earlier} holds the findings of the rules listed before this one. */
    List<Finding> check(Evidence evidence, List<Finding> earlier);
}
