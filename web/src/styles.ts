/** Where two rules tie the later one wins, so their order must not depend on what is fetched when. */
import.meta.glob("./ui/theme.css", { eager: true });
import.meta.glob("./shell/shell.css", { eager: true });
import.meta.glob("./tabletop/**/*.css", { eager: true });
import.meta.glob("./games/*/career/*.css", { eager: true });
import.meta.glob("./games/*/{set-up,table}/*.css", { eager: true });
import.meta.glob("./games/**/*.css", { eager: true });
import.meta.glob("./shell/{lessons,match}/*.css", { eager: true });
import.meta.glob("./shell/**/*.css", { eager: true });
