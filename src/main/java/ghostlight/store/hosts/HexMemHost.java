package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import ghostlight.store.hexmem.HexMem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** HexMem keeps one database, in its own folder unless a variable moves it. */
public final class HexMemHost implements Host {
    @Override
    public List<FoundStore> find(Environment environment) {
        return Host.found(
                Stream.of(environment.pathIn("HEXMEM_DB"), environment.path("clawd/hexmem/hexmem.db"))
                        .flatMap(Optional::stream),
                HexMem::open);
    }
}
