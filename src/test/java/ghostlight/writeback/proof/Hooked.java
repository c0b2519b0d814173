package ghostlight.writeback.proof;

import ghostlight.writeback.disk.Disk;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Runs a test's code before and after every call to a disk. */
public final class Hooked {
    /** {@code done} is false before the call, and true after it. */
    public record Call(String name, List<Object> arguments, boolean done) {
        public Path path() {
            return (Path) arguments.get(0);
        }

        public boolean before(String method, String pathEnd) {
            return !done && touches(method, pathEnd);
        }

        public boolean after(String method, String pathEnd) {
            return done && touches(method, pathEnd);
        }

        private boolean touches(String method, String pathEnd) {
            return name.equals(method)
                    && arguments.stream().anyMatch(path -> path.toString().endsWith(pathEnd));
        }
    }

    public interface Hook {
        void at(Call call) throws IOException;
    }

    private Hooked() {}

    public static Disk disk(Disk disk, Hook hook) {
        return (Disk) Proxy.newProxyInstance(
                Disk.class.getClassLoader(), new Class<?>[] {Disk.class}, (proxy, method, arguments) -> {
                    // These two touch no file's contents or names.
                    boolean hooked = !method.getName().equals("pause")
                            && !method.getName().equals("realPath");
                    if (hooked) {
                        hook.at(new Call(method.getName(), List.of(arguments), false));
                    }
                    Object result;
                    try {
                        result = method.invoke(disk, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                    if (hooked) {
                        hook.at(new Call(method.getName(), List.of(arguments), true));
                    }
                    return result;
                });
    }

    /** Acts at the first call that matches. */
    public static Disk once(Disk disk, Predicate<Call> when, Hook action) {
        boolean[] fired = {false};
        return disk(disk, call -> {
            if (!fired[0] && when.test(call)) {
                fired[0] = true;
                action.at(call);
            }
        });
    }
}
