# shellcheck shell=bash
_tote() {
    local word=${COMP_WORDS[COMP_CWORD]} words=
    local flags="--target --keep --and-exit --exit-when-all --all --all-compact --print-path --json --save --type
        --stdin --from-stdin --null --text --pipe --icon-only --icons-only --name-only --basename
        --full-path --thumb-size --icon-size --disable-thumbnails --content-width --content-height
        --resizable --on-top --no-click --verbose --version --help"
    if ((COMP_CWORD == 1)); then
        words="drag drop shelf gallery tour --help --version"
    else
        case ${COMP_WORDS[1]} in
        drag | drop) [[ $word == -* ]] && words=$flags ;;
        shelf)
            ((COMP_CWORD == 2)) && words="add list remove clear toggle"
            [[ $word == -* ]] && words="--auto --text --stdin --pipe --index --json --null --help"
            ;;
        tour) words="hello person images previews text planner board timestamps places grid million touch spring" ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _tote tote
