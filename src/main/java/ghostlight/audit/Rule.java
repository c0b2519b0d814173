package ghostlight.audit;

import ghostlight.model.Finding;
import java.util.List;

/** One check, from an analysed store to findings. Rules do no I/O. */
interface Rule {
    /** Stable: scripts and decisions depend on it. */
    String id();

    List<Finding> check(Evidence evidence, Earlier earlier);
}
