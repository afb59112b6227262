document.getElementById("trick")?.addEventListener("click",e=>{let t=e.target instanceof Element&&e.target.closest("a");t&&(e.preventDefault(),location.replace(t.href))});
